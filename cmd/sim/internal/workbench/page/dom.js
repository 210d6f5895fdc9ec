// Small helpers for the page. Strings only ever become text nodes, so a user's words stay text.

export const byId = id => document.getElementById(id);

// el makes an element. An attribute that starts with "on" is a listener, and one that is false or undefined is left out.
export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith('on')) node.addEventListener(name.slice(2), value);
    else if (value !== false && value !== undefined) node.setAttribute(name, value === true ? '' : value);
  }
  node.append(...children.filter(child => child || child === 0));
  return node;
}

export const button = (label, onclick, attributes = {}) => el('button', {type: 'button', onclick, ...attributes}, label);

export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

// say shows a node with some text, or hides it if there is none.
export function say(node, text) {
  setText(node, text);
  node.hidden = !text;
}

// arrange gives a node these children, and moves none that is in order, which would take the focus from it.
export function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  children.forEach((child, i) => {
    if (parent.children[i] !== child) parent.insertBefore(child, parent.children[i] ?? null);
  });
}

const drawn = new WeakMap();

// redraw replaces a node's children only if what they show has changed, so that no click falls between two drawings.
export function redraw(parent, shown, make) {
  const now = JSON.stringify(shown);
  if (drawn.get(parent) !== now) parent.replaceChildren(...make());
  drawn.set(parent, now);
}

// placed puts a mark at a fraction of its parent's width, and may stretch it to another.
export function placed(className, from, to) {
  const mark = el('i', {class: className});
  mark.style.left = `${100 * from}%`;
  if (to !== undefined) mark.style.width = `${100 * (to - from)}%`;
  return mark;
}

export const count = n => n.toLocaleString('en-GB');
export const capital = word => word.charAt(0).toUpperCase() + word.slice(1);
export const clamp = (n, least, most) => Math.min(Math.max(n, least), most);
export const worded = remark => [remark.place, remark.key, remark.text].filter(Boolean).join(': ');
