export { ShopKind, type Shop, type Ware } from './content.ts';
export * from './contract.ts';
export { CommerceModule } from './module.ts';
export { Shops, Trades } from './services.ts';
