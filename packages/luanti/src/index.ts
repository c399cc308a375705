export { findLuanti } from './find-luanti.ts';
export { prepareLuanti, type LuantiOptions, type Program } from './prepare.ts';
