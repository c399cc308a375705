import { BadInput } from '@applejack/core';
import { SaxesParser } from 'saxes';

const MAX_DEPTH = 64;
const MAX_ELEMENTS = 600_000;

export interface XmlElement {
  readonly name: string;
  readonly line: number;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly children: XmlElement[];
  text: string;
}

/** The root element. A DOCTYPE is skipped, so no entity can be defined and nothing is fetched. */
export function parseXml(source: string, file: string): XmlElement | undefined {
  const parser = new SaxesParser();
  const open: XmlElement[] = [];
  let root: XmlElement | undefined;
  let count = 0;
  let line = 1;

  function refuse(message: string): never {
    throw new BadInput([{ file, line: parser.line, message }]);
  }
  function addText(text: string): void {
    const element = open.at(-1);
    if (element) element.text += text;
  }

  parser.on('error', ({ message }) =>
    refuse(`is not valid XML: ${message.replace(/^[\d:]+ /, '')}`),
  );
  parser.on('opentagstart', () => {
    if (++count > MAX_ELEMENTS)
      refuse(
        `has more than ${MAX_ELEMENTS} elements. Set Tile Layer Format to CSV or zlib in Map Properties`,
      );
    if (open.length === MAX_DEPTH) refuse(`has elements more than ${MAX_DEPTH} deep`);
    line = parser.line;
  });
  parser.on('opentag', ({ name, attributes }) => {
    const element = { name, line, attributes, children: [], text: '' };
    open.at(-1)?.children.push(element);
    open.push(element);
    root ??= element;
  });
  parser.on('closetag', () => open.pop());
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.write(source).close();
  return root;
}
