// The program, with the current line lit.
import { byId, element, reveal } from './dom.js';

// A longer file is drawn a stretch at a time.
const MOST_LINES = 1000;

// Comments, strings and keywords. It looks at one line at a time, which is enough to guide the eye.
const TOKEN = /(\/\/.*)|("(?:\\.|[^"\\])*"|`[^`]*`|'(?:\\.|[^'\\])*')|\b(break|case|chan|const|continue|default|defer|else|for|func|go|if|import|interface|map|package|range|return|select|struct|switch|type|var)\b/g;

function coloured(line) {
  const code = element('code');
  let done = 0;
  for (const match of line.slice(0, 500).matchAll(TOKEN)) {
    code.append(line.slice(done, match.index), element('span', match[1] ? 'comment' : match[2] ? 'string' : 'keyword', match[0]));
    done = match.index + match[0].length;
  }
  code.append(line.slice(done));
  return code;
}

export class SourceView {
  #panel = byId('source');
  #file = null;
  #first = 1;

  constructor(trace, onLine) {
    this.trace = trace;
    this.onLine = onLine;
    new ResizeObserver(() => this.#revealLit()).observe(this.#panel);
  }

  show({ file, line, goroutine }) {
    if (file !== this.#file || !this.#rowOf(line)) this.#draw(file, line);
    byId('source-name').textContent = `${file}:${line}${goroutine === 1 ? '' : ` · goroutine ${goroutine}`}`;
    this.#panel.querySelector('.lit')?.classList.remove('lit');
    this.#rowOf(line).classList.add('lit');
    this.#revealLit();
  }

  #revealLit() {
    reveal(this.#panel, this.#panel.querySelector('.lit'));
  }

  #rowOf(line) {
    return this.#panel.children[line - this.#first];
  }

  #draw(file, around) {
    this.#file = file;
    this.#first = Math.max(1, around - MOST_LINES / 2);
    const lines = this.trace.sources.get(file).slice(this.#first - 1, this.#first - 1 + MOST_LINES);
    const active = new Set(this.trace.operations.filter((each) => each.file === file).map((each) => each.line));
    this.#panel.replaceChildren(...lines.map((text, offset) => {
      const number = this.#first + offset;
      const row = element('div', active.has(number) ? 'line active' : 'line', element('span', 'number', number), coloured(text));
      row.onclick = () => this.onLine(file, number);
      return row;
    }));
  }
}
