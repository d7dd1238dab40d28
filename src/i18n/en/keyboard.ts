export const keyboardMessages = {
  keyboard: 'Keyboard',
  enter: 'Enter',
  backspace: 'Backspace',
};
