export const journalQueries = {};
