// The form, made from the scenario's settings: the general keys first, and each game's own folded away.

import {bench, watch} from './bench.js';
import {arrange, byId, el, setText} from './dom.js';
import {Row} from './row.js';

const fighters = 'The fighters', duel = 'The duel', gear = 'Weapons and armours';

// placeOf returns a key's group, its label there, and its side if it is a fighter's.
function placeOf(key) {
  const [first, ...rest] = key.split('.');
  const game = bench.start.games.find(g => g.name === rest[0]), side = ['a', 'b'].indexOf(first);
  const label = rest.slice(game ? 1 : 0).join('.');
  if (side >= 0) return {group: game ? `${game.name}: the fighters` : fighters, label, side};
  if (first === 'rules' && game) return {group: `${game.name}: house rules`, label};
  if (first === 'weapons' || first === 'armours') return {group: gear, label: rest.join('.')};
  return {group: duel, label: label || first};
}

// layOut returns the settings by group and then by label.
function layOut(settings) {
  const games = bench.start.games.flatMap(g => [`${g.name}: the fighters`, `${g.name}: house rules`]);
  const layout = new Map([fighters, duel, ...games, gear].map(title => [title, new Map()]));
  for (const setting of settings) {
    const {group, label, side} = placeOf(setting.key), rows = layout.get(group);
    const id = side === undefined ? setting.key : label;
    if (!rows.has(id)) rows.set(id, {label, settings: side === undefined ? [null] : [null, null]});
    rows.get(id).settings[side ?? 0] = setting;
  }
  return new Map([...layout].filter(([, rows]) => rows.size > 0));
}

class Group {
  #rows = new Map(); // by all that a row is made from
  #body = el('div');
  #total = el('span', {class: 'note'});
  #names = [el('b'), el('b')];
  #head = el('div', {class: 'row pair names', 'aria-hidden': 'true'}, el('span'), ...this.#names);
  #wasOpen; // before the search

  constructor(title) {
    this.node = el('details', {open: title === fighters, class: title === fighters && 'common'},
      el('summary', {}, title, this.#total), this.#head, this.#body);
  }

  show(layout, known) {
    const rows = new Map();
    for (const {label, settings} of layout.values()) {
      const shape = JSON.stringify(settings.map(s => s && [s.key, s.kind, s.help, s.min, s.max, s.choices]));
      const row = this.#rows.get(shape) ?? new Row(label, settings);
      if (row.show(settings, known)) this.node.open = true;
      rows.set(shape, row);
      this.#head.hidden = settings.length === 1;
    }
    this.#rows = rows;
    arrange(this.#body, [...rows.values()].map(row => row.node));
    this.#names.forEach((name, side) => setText(name, bench.form.fighters[side]));
  }

  // filter leaves the rows that have every word, and returns how many there are.
  filter(words) {
    const rows = [...this.#rows.values()];
    for (const row of rows) row.node.hidden = !words.every(word => row.words.includes(word));
    const found = rows.filter(row => !row.node.hidden).length;
    if (words.length > 0 && this.#wasOpen === undefined) [this.#wasOpen, this.node.open] = [this.node.open, true];
    if (words.length === 0 && this.#wasOpen !== undefined) [this.#wasOpen, this.node.open] = [undefined, this.#wasOpen];
    this.node.hidden = found === 0;
    setText(this.#total, String(found));
    return found;
  }
}

const groups = new Map();
let shown = [], drawn = [];

function search() {
  const words = byId('search').value.toLowerCase().split(/\s+/).filter(Boolean);
  byId('groups').classList.toggle('searched', words.length > 0);
  byId('no-match').hidden = shown.map(group => group.filter(words)).some(Boolean);
}

function drawForm() {
  const {form, draft, good, faults} = bench, now = [form, draft, good, JSON.stringify(faults)];
  if (!form || now.every((part, i) => part === drawn[i])) return;
  drawn = now;
  const known = new Set(form.settings.map(s => s.key));
  shown = [...layOut(form.settings)].map(([title, layout]) => {
    if (!groups.has(title)) groups.set(title, new Group(title));
    groups.get(title).show(layout, known);
    return groups.get(title);
  });
  arrange(byId('groups'), shown.map(group => group.node));
  search();
}

byId('search').addEventListener('input', search);
watch(drawForm);
