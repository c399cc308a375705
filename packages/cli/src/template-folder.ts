import { fileURLToPath } from 'node:url';

/** This file lies one level below the package, as the bundle that it goes into does. */
export const TEMPLATE_FOLDER: string = fileURLToPath(new URL('../template/', import.meta.url));
