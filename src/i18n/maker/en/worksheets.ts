export const worksheetPanelMessages = {};
