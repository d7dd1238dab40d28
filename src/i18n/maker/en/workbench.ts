export const workbenchMessages = {};
