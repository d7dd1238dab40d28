import { Component, CUSTOM_ELEMENTS_SCHEMA, signal } from '@angular/core';
import { bootstrapApplication } from '@angular/platform-browser';
import 'jordle';
import { Quiz } from './example';

@Component({
  selector: 'app-root',
  schemas: [CUSTOM_ELEMENTS_SCHEMA],
  template: `
    <jordle-game
      [words]="['otter']"
      [maxGuesses]="3"
      skip-welcome
      (jordle-guess)="heard.set($event.detail.marks)"
    />
    <concentration-board
      [pairs]="[['chien', 'dog']]"
      [previewSeconds]="0"
      skip-welcome
      (concentration-end)="heard.set($event.detail.moves + ' move')"
    />
    <output>{{ heard() }}</output>
  `,
})
class App {
  heard = signal('');
}

bootstrapApplication(location.hash === '#example' ? Quiz : App);
