// The events of a run, indexed so that any step can be shown without replaying those before it.
// The page has no model of a map: each chain that it draws is a copy that the runtime made.

const OPERATIONS = new Set(['make', 'lookup', 'assign', 'delete', 'clear', 'range', 'next']);

export const stepsOf = (operation, name) => operation.steps.filter(({ step }) => step === name);

// How many leading items pass a test that, once failed, stays failed.
export function countWhile(items, passes) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(items[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
}

function obtain(map, key, make) {
  if (!map.has(key)) map.set(key, make());
  return map.get(key);
}

class MapHistory {
  operations = [];
  longestText = 0;
  #arrays = new Map(); // array → bucket → the versions of its chain

  constructor(event) {
    Object.assign(this, event);
  }

  add(operation) {
    this.operations.push(operation);
    for (const { array, bucket, chain } of operation.changes) {
      obtain(obtain(this.#arrays, array, () => new Map()), bucket, () => []).push({ number: operation.number, chain });
    }
    this.longestText = Math.max(this.longestText, operation.key?.length ?? 0, operation.element?.length ?? 0);
  }

  // As the operation of this number left it, or undefined if nothing had touched it yet.
  chain(array, bucket, number) {
    const versions = this.#arrays.get(array)?.get(bucket) ?? [];
    return versions[countWhile(versions, (version) => version.number <= number) - 1]?.chain;
  }

  bucketsEverUsed(array) {
    return this.#arrays.get(array)?.keys() ?? [];
  }
}

export class Trace {
  sources = new Map();
  maps = new Map();
  operations = [];

  // A run that was killed may have left half a line.
  constructor(text) {
    for (const line of text.split('\n').slice(0, -1)) {
      if (line !== '') this.#add(JSON.parse(line));
    }
  }

  #add(event) {
    if (event.event === 'trace') this.start = event;
    if (event.event === 'cut') this.cut = event;
    if (event.event === 'end') this.end = event;
    if (event.event === 'source') this.sources.set(event.file, event.text.replace(/\r?\n$/, '').split(/\r?\n/));
    if (event.event === 'map') this.maps.set(event.map, new MapHistory(event));
    if (OPERATIONS.has(event.event)) {
      this.operations.push(event);
      this.maps.get(event.map)?.add(event);
    }
  }

  // The maps that were made at one place for one name are followed together.
  families() {
    const families = new Map();
    for (const map of this.maps.values()) {
      obtain(families, JSON.stringify([map.file, map.line, map.name, map.type]), () => []).push(map);
    }
    return [...families.values()];
  }
}
