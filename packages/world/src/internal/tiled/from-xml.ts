import { BadInput, type Path, type SourceDocument } from '@applejack/core';
import { parseXml, type XmlElement } from './xml.ts';

type Fields = Record<string, unknown>;

const NUMBERS = new Set(
  `id x y width height tilewidth tileheight offsetx offsety opacity rotation gid firstgid margin
  spacing tileid duration`.split(/\s+/),
);
const FLAGS = new Set(['infinite', 'visible', 'repeatx', 'repeaty']);
const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

/** The line of the element that each converted part came from. */
const lines = new WeakMap<object, number>();
/** Content is checked again whenever a plugin starts or stops, and its files stay the same objects. */
const converted = new WeakMap<SourceDocument, SourceDocument>();

const all = ({ children }: XmlElement, name: string): XmlElement[] =>
  children.filter((child) => child.name === name);
const first = ({ children }: XmlElement, name: string): XmlElement | undefined =>
  children.find((child) => child.name === name);

/** What is no number or flag stays text, for the schema to refuse. */
const toNumber = (text: string): number | string =>
  text.trim() && Number.isFinite(Number(text)) ? Number(text) : text;
const toFlag = (text: string): boolean | string =>
  /^(0|1|true|false)$/.test(text) ? text === '1' || text === 'true' : text;

/** An element's attributes and custom properties, with `more`. What is undefined is left out. */
function fieldsOf(element: XmlElement, more: Fields = {}): Fields {
  const attributes = Object.entries(element.attributes).map(
    ([name, text = '']): [string, unknown] => [
      name,
      NUMBERS.has(name) ? toNumber(text) : FLAGS.has(name) ? toFlag(text) : text,
    ],
  );
  const properties = first(element, 'properties')?.children.map(toProperty);
  const added = Object.entries({ properties, ...more }).filter(([, value]) => value !== undefined);
  const fields = Object.fromEntries([...attributes, ...added]);
  lines.set(fields, element.line);
  return fields;
}

function toProperty(element: XmlElement): Fields {
  // Text of several lines is saved inside the element.
  const { name, type = 'string', propertytype, value: text = element.text } = element.attributes;
  let value: unknown = text;
  if (['int', 'float', 'object'].includes(type)) value = toNumber(text);
  else if (type === 'bool') value = toFlag(text);
  else if (type === 'list') value = all(element, 'item').map(toProperty);
  else if (type === 'class') {
    const members = first(element, 'properties')?.children.map(toProperty) ?? [];
    value = Object.fromEntries(members.map((member) => [String(member.name), member.value]));
  }
  const property = { name, type, propertytype, value };
  lines.set(property, element.line);
  return property;
}

function imageOf(element: XmlElement): Fields {
  const image = first(element, 'image');
  const { source, trans, width, height } = image ? fieldsOf(image) : {};
  return { image: source, transparentcolor: trans, imagewidth: width, imageheight: height };
}

function toObject(element: XmlElement): Fields {
  const has = (shape: string): true | undefined => first(element, shape) && true;
  const pointsOf = (shape: string): Fields[] | undefined =>
    first(element, shape)
      ?.attributes.points?.match(/\S+/g)
      ?.map((pair) => {
        const [x, y = ''] = pair.split(',').map(toNumber);
        return { x, y };
      });
  const { x = '0', y = '0' } = element.attributes;
  return fieldsOf(element, {
    x: toNumber(x),
    y: toNumber(y),
    point: has('point'),
    ellipse: has('ellipse'),
    capsule: has('capsule'),
    text: has('text'),
    polygon: pointsOf('polygon'),
    polyline: pointsOf('polyline'),
  });
}

function cellsOf(element: XmlElement, encoding: string | undefined): unknown {
  if (encoding === 'base64') return element.text.replace(/\s/g, '');
  if (encoding === 'csv') return element.text.split(',').map(toNumber);
  return all(element, 'tile').map(({ attributes }) => toNumber(attributes.gid ?? '0'));
}

function layersOf({ children }: XmlElement): Fields[] {
  return children
    .filter(({ name }) => LAYER_TYPES.has(name))
    .map((element) => {
      const data = first(element, 'data');
      const { encoding, compression } = data?.attributes ?? {};
      return fieldsOf(element, {
        type: LAYER_TYPES.get(element.name),
        layers: layersOf(element),
        objects: all(element, 'object').map(toObject),
        ...imageOf(element),
        compression,
        data: data && cellsOf(data, encoding),
        chunks:
          data &&
          all(data, 'chunk').map((chunk) => fieldsOf(chunk, { data: cellsOf(chunk, encoding) })),
      });
    });
}

function toTileset(element: XmlElement): Fields {
  const offset = first(element, 'tileoffset');
  const tiles = all(element, 'tile').map((tile) =>
    fieldsOf(tile, {
      ...imageOf(tile),
      objectgroup: layersOf(tile)[0],
      animation: first(tile, 'animation')?.children.map((frame) => fieldsOf(frame)),
    }),
  );
  return fieldsOf(element, { ...imageOf(element), tileoffset: offset && fieldsOf(offset), tiles });
}

function toFile(root: XmlElement): Fields {
  if (root.name === 'tileset') return toTileset(root);
  const tilesets = all(root, 'tileset').map(toTileset);
  return root.name === 'map'
    ? fieldsOf(root, { tilesets, layers: layersOf(root) })
    : fieldsOf(root, { tileset: tilesets[0], object: all(root, 'object').map(toObject)[0] });
}

function lineIn(value: unknown, [key, ...rest]: Path): number | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  return (
    (key === undefined ? undefined : lineIn(Reflect.get(value, key), rest)) ?? lines.get(value)
  );
}

/** A file in Tiled's JSON form, whichever form it was saved in. The host gives XML as its text. */
export function inJsonForm(
  document: SourceDocument,
  type: 'map' | 'tileset' | 'template',
): SourceDocument {
  const { file, value: text } = document;
  if (typeof text !== 'string') return document;
  const known = converted.get(document);
  if (known) return known;

  const root = parseXml(text, file);
  if (root?.name !== type) {
    const message = `is no ${type} of Tiled's. It starts with <${root?.name ?? ''}>, not <${type}>`;
    throw new BadInput([{ file, line: root?.line, message }]);
  }
  const value = toFile(root);
  const result = { file, value, lineOf: (path: Path): number | undefined => lineIn(value, path) };
  converted.set(document, result);
  return result;
}
