export const tableQueries = {};
