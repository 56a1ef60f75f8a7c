export const importQueries = {};
