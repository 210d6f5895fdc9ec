// Requests to the server. A reply is lines of JSON, and one that fails ends in a line of faults.

export class Refusal extends Error {
  constructor({faults, remedy}) {
    super(faults[0].text);
    Object.assign(this, {faults, remedy});
  }
}

const gone = () => new Refusal({faults: [{text: 'The workbench does not answer. Is `sim serve` still running?'}]});

async function reach(route, options) {
  const response = await fetch(`api/${route}`, options).catch(() => Promise.reject(gone()));
  if (!response.ok) throw await response.json().then(line => new Refusal(line), gone);
  return response;
}

export const getStart = async () => (await reach('start')).json();

// upload returns a file's id. The server would refuse a large file too, but a browser that is still sending does not hear why.
export async function upload(file, mostBytes) {
  const refusal = text => new Refusal({faults: [{place: file.name, text}]});
  if (file.size > mostBytes) throw refusal(`it is past the limit of ${mostBytes >> 20} MiB`);
  const body = await file.arrayBuffer().catch(() => Promise.reject(refusal('it cannot be read')));
  return (await (await reach('upload', {method: 'POST', body})).json()).id;
}

export const post = (route, request, signal) =>
  reach(route, {method: 'POST', headers: {'Content-Type': 'application/json'}, body: JSON.stringify(request), signal});

async function stream(route, request, signal, onLine) {
  const reader = (await post(route, request, signal)).body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ''; ;) {
    const {done, value} = await reader.read().catch(() => Promise.reject(gone()));
    if (done || signal.aborted) return;
    const lines = (rest + value).split('\n');
    rest = lines.pop();
    for (const line of lines.map(text => JSON.parse(text))) {
      if (line.faults) throw new Refusal(line);
      onLine(line);
    }
  }
}

// While a slider moves, each request gets this long to give its first answer before a newer one cancels it.
// Otherwise nothing would show until the slider stopped.
const graceMilliseconds = 200;

// A Lane keeps one request to a route going: the newest.
export class Lane {
  #route; #controller; #grace; #next;

  constructor(route) { this.#route = route; }

  // waiting reports whether a newer request is about to take the place of the one that is answering.
  get waiting() { return Boolean(this.#next); }

  ask(request, onLine, onRefusal) {
    this.#next = {request, onLine, onRefusal};
    if (!this.#grace) this.#advance();
  }

  stop() {
    this.#next = null;
    this.#advance();
    this.#controller?.abort();
  }

  #advance() {
    const next = this.#next;
    clearTimeout(this.#grace);
    this.#grace = this.#next = null;
    if (!next) return;
    this.#controller?.abort();
    const {signal} = this.#controller = new AbortController();
    this.#grace = setTimeout(() => this.#advance(), graceMilliseconds);
    const heard = listener => answer => {
      if (signal.aborted) return;
      listener(answer);
      this.#advance();
    };
    stream(this.#route, next.request, signal, heard(next.onLine)).catch(error => {
      if (!(error instanceof Refusal)) throw error;
      heard(next.onRefusal)(error);
    });
  }
}
