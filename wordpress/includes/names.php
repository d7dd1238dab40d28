<?php
/**
 * The names under which the plug-in stores things.
 *
 * @package Jordle
 */

namespace Jordle;

defined( 'ABSPATH' ) || exit;

const POST_TYPE = 'jordle_puzzle';

/** A puzzle is in protected meta. Search, feeds, excerpts and the REST API's revisions all read a post's content. */
const META_KEY = '_jordle_puzzle';

const DELETE_OPTION = 'jordle_delete_puzzles';
