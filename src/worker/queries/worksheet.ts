export const worksheetQueries = {};
