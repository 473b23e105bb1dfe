import { Box } from 'ink';
import type { ReactNode } from 'react';
import { Buttons } from '../../ui/buttons.tsx';
import type { CardsBinding } from './screen.ts';

/** A row of buttons that also uses the page's margins, since the dealer's need the whole of 80 columns. */
export function ButtonRow({ of }: { readonly of: readonly (CardsBinding | false)[] }): ReactNode {
  return (
    <Box marginX={-1} flexDirection="column" flexShrink={0}>
      <Buttons of={of.filter((binding) => binding !== false)} isCentred />
    </Box>
  );
}
