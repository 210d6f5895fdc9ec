// The page's frame: the views, the faults, the status, and the changes so far.

import {getStart} from './api.js';
import {begin, bench, blocked, run, update, watch} from './bench.js';
import {button, byId, count, el, redraw, setText, worded} from './dom.js';
import './form.js';
import './results.js';
import './table.js';
import './tuner.js';
import './duel.js';
import './files.js';

const tabs = [...byId('tabs').children];
const viewOf = tab => tab.getAttribute('aria-controls');

function show(tab) {
  update({view: viewOf(tab)});
  if (bench.view === 'balance') run(); // for its chart
  tab.focus();
}

tabs.forEach((tab, i) => {
  tab.addEventListener('click', () => show(tab));
  tab.addEventListener('keydown', event => {
    const step = {ArrowLeft: -1, ArrowRight: 1}[event.key];
    if (step) show(tabs.at((i + step) % tabs.length));
  });
});

function drawTabs() {
  for (const tab of tabs) {
    const chosen = viewOf(tab) === bench.view;
    tab.setAttribute('aria-selected', chosen);
    tab.tabIndex = chosen ? 0 : -1;
    byId(viewOf(tab)).hidden = !chosen;
  }
}

function drawFaults() {
  const {faults, good} = bench;
  byId('faults').hidden = faults.length === 0;
  redraw(byId('faults'), [faults, blocked(), Boolean(good)], () => [
    el('div', {},
      blocked() && el('b', {}, good ? 'Not run: the figures shown are the last good ones.' : 'Not run.'),
      el('ul', {}, ...faults.map(fault => el('li', {}, worded(fault))))),
    !blocked() ? button('Dismiss', () => update({faults: []}))
      : good ? button('Undo', () => run(bench.good)) : button('Start afresh', startAfresh),
  ]);
}

function startAfresh() {
  bench.pinned = null;
  run({scenario: '', files: {}, changes: []});
}

function drawStatus() {
  const {figures, form, settled} = bench;
  document.body.dataset.state = blocked() ? 'blocked' : settled ? 'settled' : 'running';
  if (!figures) return;
  const whole = figures.counted === figures.duels;
  setText(byId('status'), whole ? `${count(figures.duels)} duels in each game`
    : `${count(figures.counted)} of ${count(figures.duels)} duels in each game`);
  byId('sharpness').value = figures.counted / figures.duels;
  setText(byId('title'), form.title);
  setText(byId('command'), form.command);
  document.title = `${form.title} · duelsim workbench`;
  byId('command-note').hidden = !Object.keys(bench.good.files).some(name => form.command.includes(name));
}

function drawChanges() {
  const changes = bench.draft?.changes ?? [];
  const remove = change => run({...bench.draft, changes: bench.draft.changes.filter(other => other !== change)});
  byId('edits').hidden = changes.length === 0;
  redraw(byId('changes'), changes, () => changes.map(change =>
    el('li', {}, el('code', {}, change), button('×', () => remove(change), {'aria-label': `Remove ${change}`}))));
}

byId('reset').addEventListener('click', () => run({...bench.draft, changes: []}));
byId('copy').addEventListener('click', async ({target}) => {
  getSelection().selectAllChildren(byId('command'));
  target.textContent = await navigator.clipboard.writeText(byId('command').textContent).then(() => 'Copied', () => 'Selected');
  setTimeout(() => { target.textContent = 'Copy'; }, 1500);
});

const closeMenus = spared => document.querySelectorAll('.menu[open]').forEach(menu => { menu.open = menu.contains(spared); });
document.addEventListener('click', ({target}) => closeMenus(target.closest('button') ? null : target));
document.addEventListener('keydown', ({key}) => key === 'Escape' && closeMenus(null));

[drawTabs, drawFaults, drawStatus, drawChanges].forEach(watch);
getStart().then(begin, ({faults}) => update({faults}));
