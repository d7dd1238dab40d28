export const gradebookPanelMessages = {
  wayGradebook: 'Gradebook',
  gradebookHelp:
    'The ticked games as a SCORM package, for Moodle and other learning platforms. Upload the zip as it is. Each pupil’s best score goes to the gradebook, and they can go on from another device.',
  scormVersion: 'SCORM version',
  scormVersionHelp: 'Take 1.2 for Moodle, or if you are not sure. 2004 has more room to save long lists.',
  downloadScorm: 'Download the SCORM package',
};
