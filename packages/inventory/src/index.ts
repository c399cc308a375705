export * from './contract.ts';
export { InventoryModule } from './module.ts';
export {
  ContainerAccessRules,
  Equipment,
  Inventory,
  StackDetails,
  TransferPolicy,
  type Cause,
  type Container,
  type ContainerAccessRule,
  type Goods,
  type Move,
  type OwnedContainer,
  type Stack,
  type StackDetail,
} from './services.ts';
