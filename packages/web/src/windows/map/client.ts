import { defineClient } from '@applejack/ui';
import { MapWindow } from './map.tsx';

export default defineClient({ windows: { 'world.map': MapWindow } });
