export const tableCommands = {};
