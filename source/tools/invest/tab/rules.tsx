import type { ReactNode } from 'react';
import { Gap } from '#ui/layout.tsx';
import { Table } from '#ui/table.tsx';
import { Paragraph } from '#ui/text.tsx';

const COLUMNS = [{ title: 'To ask' }, { title: 'Do this', fill: 14 }];

const QUESTIONS = [
  ['What must I save?', 'Ctrl+F on Deposit'],
  ['How much can I draw?', 'Ctrl+O'],
  ['How long will it last?', 'Ctrl+O'],
  ['Save, then draw?', '+ Then…'],
  ['Which is better?', '+ Compare…'],
];

/** How to use the calculator, and what it assumes. */
export function InvestRules(): ReactNode {
  return (
    <>
      <Paragraph>
        The answer follows as you type. Write numbers as you would anywhere: 10,000 or 10k, 18m, 3,25 or 4.5%
        APY. A negative deposit is a withdrawal.
      </Paragraph>
      <Gap />
      <Table columns={COLUMNS} rows={QUESTIONS} />
      <Gap />
      <Paragraph>
        With m compoundings a year, the balance grows by (1 + rate/m) each time, and payments at other
        intervals earn the equivalent rate. Tax takes its share of each year's interest, and then the fee its
        share of the balance. Sums are exact, and rounded half up at the end.
      </Paragraph>
    </>
  );
}
