import { terrainCommands } from './terrain';

export const tableCommands = {
  ...terrainCommands,
};
