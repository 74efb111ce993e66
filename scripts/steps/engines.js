import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from './run.js';
import { findProgram, installSystemPackage } from './system.js';

const FOLDER = join(ROOT, '.browsers');
export const SCREENSHOTS = join(FOLDER, 'screenshots');

/**
 * Something that a browser needs.
 * @typedef {object} Part
 * @property {string} remedy What it is, and how to get it.
 * @property {() => string | undefined} find Its path, if it is there and starts.
 * @property {() => void} install Does nothing where it may not.
 */

/**
 * @param {string[]} packages
 * @param {string} program
 * @param {string[]} [trial] Arguments with which the program succeeds if the packages are there.
 * @returns {Part}
 */
function fromApt(packages, program, trial) {
  return {
    remedy: `Debian's ${packages.join(' and ')}, which root can install with apt`,
    find: () => working(program, trial),
    install: () => packages.forEach(installSystemPackage),
  };
}

/**
 * @param {string} name
 * @param {string} version
 * @param {string} program
 * @returns {Part}
 */
function fromConda(name, version, program) {
  const [spec, prefix] = [`${name}=${version}`, join(FOLDER, `${name}-${version}`)];
  return {
    remedy: `conda-forge's ${spec}, which needs micromamba on the PATH`,
    find: () => working(join(prefix, 'bin', program), ['--version']),
    install() {
      if (!findProgram(['micromamba'])) return;
      console.log(`Installing conda-forge's ${spec} in ${prefix}...`);
      const args = ['create', '--yes', '--quiet', '--prefix', prefix, '-c', 'conda-forge', spec];
      spawnSync('micromamba', args, { stdio: 'inherit' });
    },
  };
}

/**
 * @param {string} program
 * @param {string[]} [trial]
 */
function working(program, trial) {
  const path = findProgram([program]);
  return path && (!trial || spawnSync(path, trial).status === 0) ? path : undefined;
}

/** @param {string} version */
function oldFirefox(version) {
  const browser = fromConda('firefox', version, 'FirefoxApp/firefox');
  return {
    ...browser,
    remedy: `${browser.remedy}, and Debian's libdbus-glib-1-2`,
    install() {
      browser.install();
      // conda-forge's build links against this and does not bring it.
      if (!browser.find() && findProgram(['micromamba'])) installSystemPackage('libdbus-glib-1-2');
    },
  };
}

const firefox = fromApt(['firefox-esr'], 'firefox-esr');
const geckodriver = fromConda('geckodriver', '0.37', 'geckodriver');
const xvfb = fromApt(['xvfb', 'xauth'], 'xvfb-run');
const webkit = fromApt(['webkit2gtk-driver'], 'WebKitWebDriver');
const qt = fromApt(['python3-pyqt5.qtwebengine'], '/usr/bin/python3', [
  '-c',
  'import PyQt5.QtWebEngineWidgets',
]);

/** @type {{ name: string, family: 'gecko' | 'webkit' | 'qt', parts: Part[] }[]} */
export const ENGINES = [
  { name: 'Firefox', family: 'gecko', parts: [geckodriver, firefox] },
  { name: 'Firefox 115', family: 'gecko', parts: [geckodriver, oldFirefox('115')] },
  { name: 'Firefox 102', family: 'gecko', parts: [geckodriver, oldFirefox('102')] },
  { name: 'WebKit', family: 'webkit', parts: [xvfb, webkit] },
  { name: 'Chromium 87', family: 'qt', parts: [xvfb, qt] },
];

/** Installs what is missing, where it may, and has a sentence for each engine that is left out. */
export function provideEngines() {
  const omissions = ENGINES.flatMap(({ name, parts }) => {
    const missing = parts.find((part) => !provide(part));
    return missing ? `Left out: ${name}. It needs ${missing.remedy}.` : [];
  });
  return { found: ENGINES.length - omissions.length, omissions };
}

/** @param {Part} part */
function provide(part) {
  if (!part.find()) part.install();
  return part.find();
}
