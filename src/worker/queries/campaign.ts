export const campaignQueries = {};
