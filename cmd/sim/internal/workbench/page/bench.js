// The state of the page, and the run that follows every change to it.

import {Lane} from './api.js';
import {same, valueIn, without, withValue} from './draft.js';

export const bench = {
  start: null,    // what the server told us first
  draft: null,    // as the user has it, mistakes and all
  good: null,     // the last draft that ran, which the figures, the downloads and the command are of
  form: null,
  figures: null,
  settled: false, // the figures are final, and of the draft
  faults: [],
  pinned: null,   // {draft, title}
  view: 'balance',
  chart: 'outcomes',
};

const watchers = [];
export const watch = draw => watchers.push(draw);
export const update = changes => {
  Object.assign(bench, changes);
  for (const draw of watchers) draw();
};

const lane = new Lane('run');

// blocked reports whether the draft cannot run. Other faults, such as those of a file that was not opened, only need reading.
export const blocked = () => bench.faults.length > 0 && !same(bench.draft, bench.good);

// run makes a draft the current one. One on trial, as a file is, leaves the page as it was if it has faults.
export function run(draft = bench.draft, onTrial = false) {
  const before = bench.draft;
  update({draft, settled: false, faults: blocked() ? bench.faults : []});
  ask(draft, [], ({faults, remedy}) => {
    if (lane.waiting) return;
    if (onTrial && remedy) return runWithin(draft, remedy, faults);
    update({faults, draft: onTrial && bench.good ? before : draft});
    if (bench.good) ask(bench.good, faults, () => {}); // its run may have been cancelled halfway
  });
}

// runWithin opens a scenario that asks for more than the workbench's limit, with a change that meets it.
function runWithin(draft, remedy, [fault]) {
  update({draft: {...draft, changes: [...draft.changes, remedy]}});
  ask(bench.draft, [{text: `${fault.text}. It has been opened with ${remedy}.`}], ({faults}) => update({faults}));
}

// ask shows a draft's figures as they come, with some faults.
function ask(draft, faults, onRefusal) {
  const request = {...draft, pinned: bench.pinned?.draft, chart: bench.view === 'balance' ? bench.chart : ''};
  lane.ask(request, figures => {
    const settled = figures.counted === figures.duels && !lane.waiting;
    update({good: draft, figures, settled, ...(figures.form && {form: figures.form, faults})});
    if (figures.form) remember();
  }, onRefusal);
}

// wanted returns the draft to pin or download: with a change that is still on its way, but not one that cannot run.
export const wanted = () => (blocked() ? bench.good : bench.draft);

export const edit = (key, value) => run(withValue(bench.draft, key, value));
export const reset = key => run(without(bench.draft, key));

// unconfirmed returns what the user has given a key since the last good run, which the form does not show yet.
export const unconfirmed = key => {
  const value = valueIn(bench.draft, key);
  return value === valueIn(bench.good, key) ? undefined : value;
};

// The tab keeps the last good draft, so that a reload loses nothing.
function remember() {
  try {
    sessionStorage.setItem('bench', JSON.stringify({server: bench.start.server, draft: bench.good, pinned: bench.pinned}));
  } catch { /* storage is off or full */ }
}

export function begin(start) {
  let kept = null;
  try {
    kept = JSON.parse(sessionStorage.getItem('bench'));
  } catch { /* as above */ }
  const {draft, pinned = null} = kept?.server === start.server ? kept : start;
  Object.assign(bench, {start, draft, pinned});
  run(draft, true);
}
