import type { JSX } from 'preact';
import { t } from '../../kit/language.ts';
import type { Filled } from '../../kit/form.tsx';

export function Field({
  label,
  ...input
}: { label: string } & JSX.IntrinsicElements['input']): JSX.Element {
  return (
    <label>
      {label}
      <input {...input} />
    </label>
  );
}

/** With no `initial`, nothing is chosen until someone chooses. */
export function Choice(props: {
  label: string;
  name: string;
  options: readonly (readonly [value: string, label: string])[];
  initial?: string;
}): JSX.Element {
  const { label, name, options, initial } = props;
  const ordered =
    initial === undefined
      ? [['', t('Choose…')], ...options]
      : options.toSorted(([a], [b]) => Number(b === initial) - Number(a === initial));
  return (
    <label>
      {label}
      <select name={name} aria-label={label} required={initial === undefined}>
        {ordered.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

/** A box to tick for each permission. */
export function PermissionTicks(props: {
  permissions: readonly { name: string; description?: string | undefined }[];
  held?: readonly string[] | undefined;
}): JSX.Element {
  return (
    <fieldset>
      <legend>{t('Permissions')}</legend>
      <div class="ticks">
        {props.permissions.map(({ name, description }) => (
          <label key={name} class="tick" title={description}>
            <input
              type="checkbox"
              name={`may ${name}`}
              defaultChecked={props.held?.includes(name)}
            />
            {name}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** Those of `names` that were ticked in `PermissionTicks`. */
export const ticked = ({ text }: Filled, names: readonly string[]): string[] =>
  names.filter((name) => text(`may ${name}`));
