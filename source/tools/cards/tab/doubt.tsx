import { Box } from 'ink';
import type { ReactNode } from 'react';
import { useRoom } from '#ui/room.ts';
import { Paragraph } from '#ui/text.tsx';
import { doubtText } from '../model/poker/wording.ts';

/** Questions a pay table whose return is too good to be true. It stands above any figure that rests on that return. */
export function Doubt({ gameReturn = 0 }: { readonly gameReturn: number | undefined }): ReactNode {
  const { full } = useRoom();
  const doubt = doubtText(gameReturn);
  if (!doubt) return undefined;
  return (
    <Box flexDirection="column" flexShrink={0} paddingX={Number(full)}>
      <Paragraph tone="caution">{`! ${doubt}`}</Paragraph>
    </Box>
  );
}
