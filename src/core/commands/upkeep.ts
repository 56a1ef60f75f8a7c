export const upkeepCommands = {};
