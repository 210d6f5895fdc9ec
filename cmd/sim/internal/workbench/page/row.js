// One row of the form: a rule, or a key of the fighters with a control for each of them.

import {bench, reset, unconfirmed} from './bench.js';
import {controlFor} from './control.js';
import {button, byId, capital, el, say} from './dom.js';
import {valueIn} from './draft.js';

const origins = {
  page: 'on the game’s hit-location page',
  game: 'from the game’s other published rules',
  assumed: 'our assumption, or our reading of an unclear line',
};

const badge = ({origin}) => el('span', {class: `origin ${origin}`, title: origins[origin]}, origin);

function explain(setting) {
  const usual = setting.default === '' ? '' : `; ${setting.default} unless set`;
  byId('about').replaceChildren(
    el('div', {}, el('code', {}, setting.key), ' ', badge(setting), ` ${setting.accepts}${usual}`),
    el('div', {class: 'meaning'}, `${capital(setting.help)}.`));
}

// concerns reports whether a fault or a warning is about a key, or about an entry of it that has no row.
function concerns(remark, key, known) {
  const about = key.replace(/^[ab]\./, 'both.') === remark.key ? key : remark.key;
  return about === key || about?.startsWith(`${key}.`) && !known.has(about);
}

// showCell leaves the page alone if it can, since there are hundreds of cells and a change touches few.
function showCell(cell, value, label, changed, faulty) {
  const {input, range, show} = cell.control, now = [value, label, changed, faulty].join('\n');
  if (cell.shown === now) return;
  cell.shown = now;
  show(value);
  cell.undo.hidden = !changed;
  input.ariaInvalid = faulty;
  for (const node of [input, range]) if (node) node.ariaLabel = label;
}

let serial = 0;

// A Row's settings are one, or those of a and b, of whom one may lack the key.
export class Row {
  #cells; #remarks = el('p', {class: 'remarks', id: `remarks-${++serial}`, hidden: true});

  constructor(label, settings) {
    const {key, help} = settings.find(Boolean), helpId = `help-${serial}`;
    this.label = capital(label.replaceAll('_', ' ').replaceAll('.', ' › '));
    this.words = `${settings.map(s => s?.key).join(' ')} ${this.label} ${help}`.toLowerCase();
    this.#cells = settings.map(setting => setting && this.#cell(setting, settings.filter(Boolean), helpId));
    const nodes = this.#cells.map(cell => cell?.node ?? el('span', {class: 'cell note'}, 'none'));
    this.node = el('div', {class: settings.length > 1 ? 'row pair' : 'row', onpointerenter: () => explain(this.#cells.find(Boolean).setting)},
      el('label', {for: `set-${key}`}, this.label), ...nodes,
      el('p', {class: 'help', id: helpId}, badge(settings.find(Boolean)), ` ${help}`), this.#remarks);
  }

  #cell(setting, peers, helpId) {
    const control = controlFor(setting, peers), cell = {setting, control};
    control.input.id = `set-${setting.key}`;
    control.input.setAttribute('aria-describedby', `${this.#remarks.id} ${helpId}`);
    cell.undo = button('↺', () => {
      reset(setting.key);
      control.input.focus();
    }, {class: 'undo', title: 'Take this change back', 'aria-label': `Take back the change to ${setting.key}`});
    const describe = () => explain(cell.setting);
    cell.node = el('div', {class: 'cell', onpointerenter: describe, onfocusin: describe}, control.node, cell.undo);
    return cell;
  }

  // show returns whether the row has a fault. known holds every key of the form.
  show(settings, known) {
    const said = new Set();
    let faulty = false;
    this.#cells.forEach((cell, side) => {
      if (!cell) return;
      const {key, value} = cell.setting = settings[side];
      const faults = bench.faults.filter(fault => !fault.place && concerns(fault, key, known));
      const warnings = (bench.figures?.warnings ?? []).filter(warning => concerns(warning, key, known));
      const label = settings.length > 1 ? `${this.label} of ${bench.form.fighters[side]}` : this.label;
      showCell(cell, unconfirmed(key) ?? value, label, valueIn(bench.draft, key) !== undefined, faults.length > 0);
      for (const remark of faults.length > 0 ? faults : warnings) said.add(`${faults.length > 0 ? '✕' : 'Note:'} ${remark.text}`);
      faulty ||= faults.length > 0;
    });
    say(this.#remarks, [...said].join('\n'));
    this.node.classList.toggle('faulty', faulty);
    return faulty;
  }
}
