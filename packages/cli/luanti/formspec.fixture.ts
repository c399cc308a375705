const ESCAPE = String.fromCharCode(27);

/** How many parameters each element has. There are no others. */
const ELEMENTS = {
  ...{ formspec_version: 1, size: 1, no_prepend: 1, bgcolor: 3, background9: 5, set_focus: 2 },
  ...{ scroll_container: 5, scroll_container_end: 1, container: 1, container_end: 1 },
  ...{ scrollbaroptions: 5, scrollbar: 5, box: 3, image: 3, label: 2, tooltip: 4 },
  ...{ button: 4, button_exit: 4, field: 5, textarea: 5, field_close_on_enter: 2, model: 9 },
};

/** As Luanti splits: a backslash keeps the character after it. */
function split(text, separator) {
  const parts = [''];
  for (const [piece] of text.matchAll(/\\.|./gs))
    if (piece === separator) parts.push('');
    else parts[parts.length - 1] += piece;
  return parts;
}

const unescape = (text) => text.replace(/\\(.)/gs, '$1');

function plain(parameter) {
  const text = unescape(parameter);
  if (/[^\P{Cc}\n]/u.test(text)) throw new Error(`A control character is in: ${text}`);
  return text;
}

/**
 * Reads a formspec as a client does, and throws at anything that the renderer does not mean to write.
 * Places are in its units, from the window's top left corner.
 */
export function readFormspec(formspec) {
  const read = { labels: [], buttons: [], fields: [], tips: [], images: [] };
  let [origin, colour] = [[0, 0], undefined];
  for (const element of split(formspec, ']').slice(0, -1)) {
    const [, type, inside] = /^(\w+)\[(.*)$/s.exec(element) ?? [];
    const parameters = split(inside ?? '', ';');
    const pair = (index) => parameters[index].split(',').map(parseFloat);
    const place = () => {
      const [[x, y], [width, height]] = [pair(0), pair(1)];
      return { x: x + origin[0], y: y + origin[1], width, height, name: parameters[2] };
    };
    if (type === 'style_type') colour = /^button;bgcolor=(#\w{6});/.exec(inside)?.[1] ?? colour;
    else if (parameters.length !== ELEMENTS[type]) throw new Error(`Unexpected: ${element}`);

    if (type === 'size') [read.width, read.height] = pair(0);
    else if (type === 'scroll_container') origin = pair(0);
    else if (type === 'box' && !/^#\w{8}$/.test(parameters[2])) throw new Error(element);
    else if (type === 'image') read.images.push(plain(parameters[2]));
    else if (type === 'tooltip') read.tips.push(plain(parameters[1]));
    else if (type === 'label')
      read.labels.push(plain(parameters[1].replace(new RegExp(`^${ESCAPE}\\(c@#\\w{6}\\)`), '')));
    else if (type === 'button' || type === 'button_exit')
      read.buttons.push({ ...place(), colour, label: plain(parameters[3]) });
    else if (type === 'field' || type === 'textarea')
      read.fields.push({ ...place(), text: plain(parameters[4]) });
  }
  return read;
}
