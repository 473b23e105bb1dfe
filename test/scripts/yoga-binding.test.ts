import { readdirSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import applyStyles from '../../node_modules/ink/build/styles.js';
import { bindYoga } from '../../scripts/shims/yoga-binding.js';
import { yogaImage } from '../../scripts/yoga-image.js';

const INK = realpathSync('node_modules/ink');
const entry = createRequire(join(INK, 'package.json')).resolve('yoga-layout');
const { default: Yoga } = await import(entry);
const image = yogaImage(resolve(entry, '../../..'));

const length = fc.oneof(fc.nat(30), fc.constantFrom('50%', undefined));
const style = fc.record(
  {
    flexDirection: fc.constantFrom('row', 'column'),
    flexWrap: fc.constantFrom('wrap', 'nowrap'),
    justifyContent: fc.constantFrom('center', 'space-between'),
    alignItems: fc.constantFrom('center', 'stretch'),
    position: fc.constantFrom('absolute', 'relative'),
    borderStyle: fc.constant('round'),
    ...Object.fromEntries(
      ['width', 'height', 'minWidth', 'minHeight', 'flexBasis'].map((name) => [name, length]),
    ),
    ...Object.fromEntries(['flexGrow', 'flexShrink', 'gap', 'paddingX'].map((name) => [name, fc.nat(2)])),
    marginTop: fc.integer({ min: -2, max: 2 }),
  },
  { requiredKeys: [] },
);
const { tree } = fc.letrec((tie) => ({
  tree: fc.oneof(
    { maxDepth: 3 },
    fc.record({ style, letters: fc.nat(60) }),
    fc.record({ style, children: fc.array(tie('tree'), { maxLength: 4 }) }),
  ),
}));

/** Every question that Yoga asks in laying out a tree, and every answer that it gives. */
function layOut(Node, root) {
  const [nodes, log] = [[], []];
  function build({ style: styles, letters, children }) {
    const node = Node.create();
    nodes.push(node);
    applyStyles(node, styles);
    for (const [index, child] of (children ?? []).entries()) node.insertChild(build(child), index);
    if (!children) {
      node.setMeasureFunc((...question) => {
        log.push(question);
        const width = Math.max(1, Math.min(letters, question[0] || letters));
        return { width, height: Math.ceil(letters / width) };
      });
    }
    return node;
  }
  build(root).calculateLayout(80, undefined, Yoga.DIRECTION_LTR);
  for (const node of nodes) {
    log.push(['Left', 'Top', 'Width', 'Height'].map((name) => node[`getComputed${name}`]()));
    log.push([
      node.getComputedPadding(Yoga.EDGE_LEFT),
      node.getComputedBorder(Yoga.EDGE_TOP),
      node.getChildCount(),
    ]);
  }
  nodes[0].freeRecursive();
  return log;
}

test("any tree is laid out as by Yoga's own binding, and freeing it lets go of its functions", () => {
  const Node = bindYoga(image);
  fc.assert(
    fc.property(tree, (root) => {
      expect(layOut(Node, root)).toEqual(layOut(Yoga.Node, root));
      expect(Node.heldCount).toBe(0);
    }),
    { numRuns: 300 },
  );
});

test('it still measures after its memory has grown', () => {
  const Node = bindYoga(image);
  for (let count = 0; count < 40_000; count++) Node.create();
  const root = { style: {}, children: [{ style: {}, letters: 200 }] };
  expect(layOut(Node, root)).toEqual(layOut(Yoga.Node, root));
});

test("it has every method of Yoga's that Ink calls", () => {
  const sources = readdirSync(join(INK, 'build'), { recursive: true })
    .filter((name) => name.endsWith('.js'))
    .map((name) => readFileSync(join(INK, 'build', name), 'utf8'))
    .join();
  const called = Object.keys(Yoga.Node.prototype).filter((name) =>
    new RegExp(`[nN]ode\\??\\.${name}\\(`).test(sources),
  );
  const { prototype } = bindYoga(image);
  expect(called).toContain('setFlexBasisPercent');
  expect(called.filter((name) => !prototype[name])).toEqual([]);
});
