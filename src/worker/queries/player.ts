export const playerQueries = {};
