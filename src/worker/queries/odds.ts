export const oddsQueries = {};
