// The global setup of Vitest and Playwright, so that neither tests a stale build when run alone.
export { buildIfChanged as default } from './steps/build.js';
