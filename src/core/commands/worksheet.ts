export const worksheetCommands = {};
