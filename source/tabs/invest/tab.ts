import { cycle } from '../../lib/list.ts';
import { headlineOf } from '../../models/invest/describe.ts';
import { isChoice } from '../../models/invest/form.ts';
import { type Calculator, type InvestAction, invest } from '../../models/invest/model.ts';
import { planOf } from '../../models/invest/plan.ts';
import { PAGE_KEYS, scrollAfter, stepsOf } from '../../ui/scrolling.ts';
import type { Binding, FocusedField, Tab } from '../../ui/tab.ts';
import { pagesAt, tableRoom } from './layout.ts';
import { InvestView } from './view.tsx';

const bindings: Binding<Calculator, InvestAction>[] = [
  {
    id: 'view',
    keys: ['ctrl+t'],
    label: 'View',
    help: 'the chart or the table',
    isHinted: true,
    action({ form, page }, _key, size) {
      const pages = pagesAt(planOf(form), size);
      return { type: 'page', page: cycle(pages, pages.includes(page) ? page : 'main') };
    },
  },
  {
    id: 'move',
    keys: ['down', 'up', 'enter'],
    keysLabel: '↑↓',
    label: 'Field',
    help: 'next field; Enter does too',
    isHinted: true,
    action: (_state, key) => ({ type: 'move', steps: stepsOf(key, 1) }),
  },
  {
    id: 'scroll',
    keys: PAGE_KEYS,
    keysLabel: 'PgUp PgDn',
    label: 'Scroll',
    help: 'scroll the table',
    action({ form, scroll, page }, key, size) {
      const plan = planOf(form);
      if (!plan) return { type: 'scroll', to: 0 };
      const room = tableRoom(plan, page, size);
      if (room === 0) return { type: 'page', page: 'table' };
      return { type: 'scroll', to: scrollAfter(key, scroll, plan.rows.length, room) };
    },
  },
  {
    id: 'choose',
    keys: ['right', 'left', ' '],
    keysLabel: '←→',
    label: 'Change',
    help: 'change a choice',
    when: ({ focus }) => isChoice(focus),
    action: ({ focus }, key) =>
      isChoice(focus)
        ? { type: 'choose', name: focus, steps: stepsOf(key, 1) }
        : { type: 'focus', name: focus },
  },
  {
    id: 'reset',
    keys: ['ctrl+r'],
    label: 'Reset',
    help: 'the example, or back again',
    isHinted: true,
    action: () => ({ type: 'reset' }),
  },
];

const RULES = [
  'The result follows as you type. Numbers can be typed as you would write them: 10,000 or 10 000 or 10k, 3.25% or 3,25.',
  'With m compoundings a year, the amount grows by (1 + rate/m) each time. Deposits made at other intervals earn the equivalent rate. Under simple interest each deposit earns from its own date. A fee leaves (1 - fee) of the balance each year. Sums are exact, and rounded half up at the end.',
  'To plan for a goal, choose what to solve for and type a target.',
];

function summary({ form }: Calculator): string {
  const plan = planOf(form);
  return plan ? headlineOf(plan).value : 'no result';
}

function field({ form, focus: name }: Calculator): FocusedField<InvestAction> | undefined {
  if (isChoice(name) || name === form.solve) return undefined;
  return { id: name, text: form[name], edit: (text) => ({ type: 'edit', name, text }) };
}

/** The investment calculator. */
export const tab: Tab<Calculator, InvestAction> = {
  title: 'Invest',
  model: invest,
  bindings,
  View: InvestView,
  rules: () => RULES,
  summary,
  field,
};
