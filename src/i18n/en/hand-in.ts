export const handInMessages = {
  handIn: 'Hand in',
  yourName: 'Your name',
  unfinished: 'Not finished',
  makeLink: 'Make my link',
  handInHelp: 'Nothing has been sent yet. Give this link to your teacher.',
  copyLink: 'Copy the link',
  saveFile: 'Save as a file',
  qrCode: 'QR code of the link',
};
