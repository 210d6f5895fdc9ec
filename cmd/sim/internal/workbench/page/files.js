// Choosing a scenario, opening files and downloading them.

import {post, upload} from './api.js';
import {bench, run, update, wanted, watch} from './bench.js';
import {byId, el, redraw} from './dom.js';
import {asText, without, withFiles, withValue} from './draft.js';

const picker = byId('scenario');
const drafts = new Map(); // the last good draft of each scenario, so that a look at another loses no changes

const nameOf = draft => draft.scenario || bench.start.scenarios[0].name;

function drawPicker() {
  const {start, draft, good} = bench;
  if (!start) return;
  if (drafts.size === 0) drafts.set(nameOf(start.draft), start.draft);
  if (good) drafts.set(nameOf(good), good);
  const own = [...drafts.keys()].filter(name => !start.scenarios.some(s => s.name === name));
  redraw(picker, own, () => [
    ...own.map(name => el('option', {value: name}, name)),
    el('optgroup', {label: 'Built in'}, ...start.scenarios.map(s => el('option', {value: s.name}, `${s.name}: ${s.about}`))),
  ]);
  if (picker.value !== nameOf(draft)) picker.value = nameOf(draft);
}

picker.addEventListener('change', () => run(drafts.get(picker.value) ?? {scenario: picker.value, files: {}, changes: []}, true));

const report = ({faults}) => update({faults});

// onChosen uploads the files of a file input, and passes on the name of the main one with the ids of all.
function onChosen(input, use) {
  input.addEventListener('change', async () => {
    const chosen = [...input.files], ids = [];
    input.value = ''; // so that the same file can be chosen again, once it is mended
    if (chosen.length === 0) return;
    try {
      for (const file of chosen) ids.push([file.name, await upload(file, bench.start.max_upload)]);
      use(await mainOf(chosen), Object.fromEntries(ids));
    } catch (refusal) {
      report(refusal);
    }
  });
}

// mainOf returns the name of the TOML file that no other names.
async function mainOf(files) {
  const candidates = files.filter(file => /\.toml$/i.test(file.name));
  const texts = await Promise.all(candidates.map(async file => (await file.text()).replace(/^\s*#.*$/gm, '')));
  const names = (text, name) => ['"', "'", '/', '\\'].some(before => text.includes(before + name));
  return (candidates.find((file, i) => !texts.some((text, j) => i !== j && names(text, file.name))) ?? candidates[0] ?? files[0]).name;
}

byId('open').addEventListener('click', () => byId('open-files').click());
onChosen(byId('open-files'), (scenario, files) => run({scenario, files, changes: []}, true));

let fighterKey; // a.base or b.base

// withFighter drops the changes that were made to the fighter who leaves.
export const withFighter = (draft, key, name) => withValue(without(draft, key.split('.')[0]), key, asText(name));

export function chooseFighterFile(key) {
  fighterKey = key;
  byId('fighter-files').click();
}

onChosen(byId('fighter-files'), (name, files) => run(withFighter(withFiles(bench.draft, files), fighterKey, name), true));

byId('load-table').addEventListener('click', () => byId('table-file').click());
onChosen(byId('table-file'), (name, files) => run(withValue(withFiles(bench.draft, files), bench.form.table.key, asText(name)), true));

async function download(file) {
  const summary = byId('downloads').firstElementChild;
  summary.textContent = 'Preparing…';
  try {
    const link = el('a', {href: URL.createObjectURL(await (await post('download', {...wanted(), file})).blob()), download: file});
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  } catch (refusal) {
    report(refusal);
  }
  summary.textContent = 'Download';
}

const item = ([file, about]) => el('button', {type: 'button', 'data-file': file, onclick: () => download(file)}, file, about && el('small', {}, about));

byId('table-downloads').append(...[
  ['table.csv', 'highest rolls'], ['table.xlsx', 'highest rolls'], ['table-printed.xlsx', 'as in the book'], ['table-printed.md', 'as in the book'],
].map(item));

function drawDownloads() {
  const files = bench.figures?.files ?? [];
  redraw(byId('download-list'), files, () => [['scenario.toml', 'with your changes'], ...files.map(file => [file])].map(item));
}

[drawPicker, drawDownloads].forEach(watch);
