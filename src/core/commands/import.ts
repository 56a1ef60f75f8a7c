export const importCommands = {};
