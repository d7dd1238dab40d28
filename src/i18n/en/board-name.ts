export const boardNameMessages = {
  onBoard: 'Board {board}: {text}',
};
