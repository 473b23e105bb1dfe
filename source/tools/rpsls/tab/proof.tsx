import type { ReactNode } from 'react';
import { grouped } from '#lib/format.ts';
import { Dialog } from '#ui/dialog.tsx';
import { Gap } from '#ui/layout.tsx';
import { Heading } from '#ui/panel.tsx';
import { Paragraph } from '#ui/text.tsx';
import { commitmentOf, PROOF_EXPLANATION, proofCommandOf } from '../model/opponent.ts';
import { gestureName } from '../model/rules.ts';
import { roundsOf } from '../model/score.ts';
import { pageBehind, type RpslsLayer, type RpslsProps } from './screen.ts';

function ProofView({ game: { reveal, sealed, score } }: RpslsProps): ReactNode {
  return (
    <Dialog title="Proof that it picks first">
      <Paragraph>{PROOF_EXPLANATION}</Paragraph>
      <Gap needs="medium" />
      {reveal && (
        <>
          <Heading title={`Round ${grouped(roundsOf(score))}`} note="revealed" />
          <Paragraph>Its seal was</Paragraph>
          <Paragraph tone="rival">{commitmentOf(reveal.opened)}</Paragraph>
          <Paragraph>{`To make the same seal from ${gestureName(reveal.opened.gesture)} and its nonce, run`}</Paragraph>
          <Paragraph tone="accent">{proofCommandOf(reveal.opened)}</Paragraph>
          <Gap needs="medium" />
        </>
      )}
      <Heading title="Next round" note="sealed" />
      <Paragraph>Note this seal, play, and come back to check it:</Paragraph>
      <Paragraph tone="rival">{commitmentOf(sealed)}</Paragraph>
    </Dialog>
  );
}

/** The last round's seal with its own nonce, and the seal of the next. */
export const proofDialog: RpslsLayer = pageBehind('v', ProofView);
