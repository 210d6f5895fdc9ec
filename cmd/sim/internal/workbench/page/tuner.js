// "Tune to this target": runs the tuner on the table, and makes its rows the page's.

import {Lane} from './api.js';
import {rowKey, rowValue} from './bands.js';
import {bench, run, watch} from './bench.js';
import {button, byId, capital, el, redraw, say, setText} from './dom.js';
import {same, withValue} from './draft.js';
import {markTargets} from './table.js';

const lane = new Lane('tune');
const [bar, stage] = byId('tuning').children;
let subject = null; // the draft that is being tuned, or that the last tuning made
let busy = false;

function setBusy(now) {
  busy = now;
  byId('tuning').hidden = !busy;
  setText(byId('tune'), busy ? 'Stop tuning' : 'Tune to this target');
  if (!busy) lane.stop();
}

function tell(text, wentWell) {
  say(byId('tuned'), text);
  byId('tuned').className = wentWell ? '' : 'notice';
}

function adopt({met, finding, rows}) {
  const before = subject, now = new Map(bench.form.table.rows.map(row => [row.size, row.ends]));
  subject = rows.filter(row => !same(row.ends, now.get(row.size)))
    .reduce((draft, row) => withValue(draft, rowKey(row.size), rowValue(row.ends)), before);
  setBusy(false);
  tell(finding, met);
  if (subject !== before) byId('tuned').append(' ', button('Undo the tuning', () => run(before), {class: 'link'}));
  markTargets(rows);
  run(subject);
}

function tune() {
  const locked = [...byId('locks').querySelectorAll(':checked')].map(tick => tick.value);
  subject = bench.draft;
  setBusy(true);
  tell('', true);
  bar.value = 0;
  setText(stage, '');
  lane.ask({...subject, target: byId('target').value, sizes: byId('tuned-sizes').value, locked}, line => {
    if (line.rows) return adopt(line);
    bar.value = line.done;
    setText(stage, capital(line.stage));
  }, ({faults}) => {
    setBusy(false);
    tell(faults.map(fault => fault.text).join('\n'), false);
  });
}

byId('tuner').addEventListener('submit', event => {
  event.preventDefault();
  if (busy) setBusy(false);
  else tune();
});

// What a tuning says holds for its own draft alone.
watch(() => {
  const areas = bench.form?.table.areas ?? [];
  redraw(byId('locks'), areas, () => areas.map(area => el('label', {}, el('input', {type: 'checkbox', value: area}), capital(area))));
  if (!subject || same(subject, bench.draft)) return;
  if (subject.scenario !== bench.draft.scenario) markTargets([]);
  tell(busy ? 'The tuning was stopped, because the scenario changed.' : '', true);
  setBusy(false);
  subject = null;
});
