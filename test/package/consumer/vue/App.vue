<script setup lang="ts">
import { ref } from 'vue';

const heard = ref('');
</script>

<template>
  <jordle-game
    :words="['otter']"
    :max-guesses="3"
    skip-welcome
    @jordle-guess="(event) => (heard = event.detail.marks)"
  />
  <concentration-board
    :pairs="[['chien', 'dog']]"
    :preview-seconds="0"
    skip-welcome
    @concentration-end="(event) => (heard = `${event.detail.moves} move`)"
  />
  <output>{{ heard }}</output>
  <!-- @vue-expect-error there is no such mode -->
  <jordle-game v-if="false" mode="weekly" />
</template>
