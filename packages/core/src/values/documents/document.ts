import type { Problem } from '../bad-input.ts';
import { formatPath, type Path } from '../json.ts';

/** A parsed file of settings, content or translations. The host reads it, and the kernel checks it. */
export interface SourceDocument {
  /** The name to show an owner, with forward slashes. */
  readonly file: string;
  readonly value: unknown;
  /** The line of the part at `path`, or of the nearest part around it that exists. */
  lineOf?(path: Path): number | undefined;
  /** A number as it was typed or, for a part with no value, the comment in its place with its `#`. */
  spellingOf?(path: Path): string | undefined;
  /** Whether the part came from an environment variable, and so is text and is never shown. */
  isFromEnvironment?(path: Path): boolean;
  /** Parts that have no value, such as an unset variable. Each fails only whoever reads its section. */
  readonly gaps?: readonly { readonly path: Path; readonly message: string }[];
}

/** A problem that names the file, the line and the path. */
export function problemAt(document: SourceDocument, path: Path, message: string): Problem {
  return {
    file: document.file,
    line: document.lineOf?.(path),
    message: path.length ? `${formatPath(path)}: ${message}` : message,
  };
}
