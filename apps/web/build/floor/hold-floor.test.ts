import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse } from 'acorn';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { checkScript } from './check-script.ts';
import { checkStyles } from './check-styles.ts';
import { FLOOR } from './floor.ts';
import { holdFloor } from './hold-floor.ts';
import { lowerStyles } from './lower-styles.ts';
import { compileGate } from './old-browsers.ts';

function buildPage({ script = '', styles = '' }) {
  const root = mkdtempSync(join(tmpdir(), 'moropinzee-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  writeFileSync(join(root, 'index.html'), '<script type="module" src="/main.js"></script>');
  writeFileSync(join(root, 'main.js'), `import './main.css'; ${script}`);
  writeFileSync(join(root, 'main.css'), styles);
  return build({ root, configFile: false, logLevel: 'silent', plugins: [holdFloor()] });
}

test.each([
  ['a pattern', { script: 'name = /(?<=a)b/.test(name)' }, 'lookbehind_assertion is missing'],
  ['a built-in', { script: 'Object.groupBy([], String)' }, 'Object.groupBy is missing from Safari'],
  [
    'a web API',
    { script: 'structuredClone(history)' },
    'structuredClone is missing from Chrome 87',
  ],
  [
    'a CSS feature',
    { styles: 'a:has(b) { top: 0 }' },
    'has is missing from Chrome 87, Firefox 102',
  ],
])('the build fails on %s past the floor', async (_kind, page, complaint) => {
  await expect(buildPage(page)).rejects.toThrow(complaint);
});

test('the build passes what has a polyfill or can be lowered', async () => {
  const page = {
    script: 'document.title = [...new Intl.Segmenter().segment(name)].toReversed().at(0)',
    styles: ':is(a, b c) { container-type: size; height: 9dvh; top: 1cqw; rotate: 1deg }',
  };
  await expect(buildPage(page)).resolves.toHaveProperty('output');
});

test.each([
  ['a.isWellFormed()', 'String.isWellFormed'],
  ['/a/v.test(b)', 'unicodeSets'],
  ['a.showPopover()', 'showPopover'],
  ['crypto.randomUUID()', 'Crypto.randomUUID'],
  ['AbortSignal.timeout(1)', 'AbortSignal.timeout_static'],
  ['new window.CompressionStream()', 'CompressionStream'],
  ['new Intl.DurationFormat()', 'Intl.DurationFormat'],
])('%s is past the floor', (code, feature) => {
  expect(checkScript(code)).toEqual([expect.stringContaining(feature)]);
});

test('a program’s own method is not taken for the web’s', () => {
  expect(checkScript('const a = { showPopover() {} }; a.showPopover()')).toEqual([]);
});

test.each([
  ['a { aspect-ratio: 1 }', 'aspect-ratio'],
  ['a { grid-template-rows: subgrid }', 'subgrid'],
  ['a { color: color-mix(in srgb, red, blue) }', 'color-mix'],
  ['a { height: 1lh }', 'length.lh'],
  ['a { height: 1em; height: calc(1lh * var(--lines)) }', 'length.lh'],
  ['a { user-select: none }', 'user-select'],
  ['@media not (min-width: 1em) { a { top: 0 } }', 'range_syntax'],
  ['@container (min-width: 1em) { a { top: 0 } }', 'at-rules.container'],
])('%s is past the floor', (css, feature) => {
  expect(checkStyles(css).join()).toContain(feature);
});

test.each([
  'a { height: 1em; height: 1lh }',
  'a { -webkit-user-select: none; user-select: none }',
  '@supports (aspect-ratio: 1) { a { aspect-ratio: 1 } }',
])('%s has a fallback', (css) => expect(checkStyles(css)).toEqual([]));

test('a lowered rule that sets one part of a transform keeps the others', () => {
  expect(lowerStyles('a{translate:0 -2cqh}').replaceAll(/\s/g, '')).toContain(
    'transform:translate(0,calc(-2*var(--cqh)))var(--rotate)var(--scale)var(--transform)',
  );
});

test('the gate can be read by a browser that knows only ES5', async () => {
  const gate = await compileGate();
  expect(() => parse(gate, { ecmaVersion: 5 })).not.toThrow();
});

test('the gate turns away exactly the versions below the floor', async () => {
  const { api, css } = createRequire(import.meta.url)('@mdn/browser-compat-data');
  const probes = {
    'window.HTMLDialogElement': api.HTMLDialogElement,
    'window.TransformStream': api.TransformStream,
    'CSS.supports("inset", "0")': css.properties.inset,
  };
  expect(await compileGate()).toContain(`!(${Object.keys(probes).join(' && ')})`);

  for (const { mdn, version } of FLOOR) {
    const arrivals = Object.values(probes).map(({ __compat: { support } }) =>
      Number([support[mdn]].flat()[0].version_added),
    );
    expect(Math.max(...arrivals), mdn).toBe(Number(version));
  }
});
