<?php
/**
 * The block jordle/game, and its preview in the block editor.
 *
 * @package Jordle
 */

namespace Jordle;

defined( 'ABSPATH' ) || exit;

add_action( 'init', __NAMESPACE__ . '\register_block' );
add_action( 'enqueue_block_editor_assets', __NAMESPACE__ . '\enqueue_block_script' );
add_action( 'admin_post_jordle_preview', __NAMESPACE__ . '\send_preview' );

function register_block(): void {
	register_block_type(
		'jordle/game',
		array(
			'api_version'     => 3,
			'title'           => 'Jordle',
			'description'     => __( 'Word games for your readers: a daily word, crosswords, word searches, flashcards and pairs.', 'jordle' ),
			'category'        => 'embed',
			'icon'            => 'screenoptions',
			'keywords'        => array( __( 'Puzzle', 'jordle' ), __( 'Game', 'jordle' ), __( 'Crossword', 'jordle' ) ),
			'attributes'      => array(
				'id'   => array( 'type' => 'integer' ),
				'game' => array( 'type' => 'string' ),
			),
			'supports'        => array(
				'html'  => false,
				'align' => array( 'wide', 'full' ),
			),
			'render_callback' => fn( $given ) => render_game( $given['id'] ?? 0, $given['game'] ?? '', get_block_wrapper_attributes() ),
		)
	);
}

function enqueue_block_script(): void {
	$needs = array( 'wp-api-fetch', 'wp-block-editor', 'wp-blocks', 'wp-components', 'wp-element', 'wp-url' );
	wp_enqueue_script( 'jordle-block', file_url( 'assets/block.js' ), $needs, null, true );
	give_script(
		'jordle-block',
		'jordleBlock',
		array(
			'previewUrl' => admin_url( 'admin-post.php?action=jordle_preview' ),
			'newUrl'     => admin_url( 'post-new.php?post_type=' . POST_TYPE ),
			'games'      => array( '' => __( 'As set in the puzzle', 'jordle' ) ) + game_names(),
			'texts'      => array(
				'puzzle'  => __( 'Puzzle', 'jordle' ),
				'game'    => __( 'Game', 'jordle' ),
				'choose'  => __( 'Choose a puzzle', 'jordle' ),
				'create'  => __( 'New puzzle', 'jordle' ),
				'edit'    => __( 'Edit puzzle', 'jordle' ),
				'preview' => __( 'Preview of the game', 'jordle' ),
			),
		)
	);
}

/** A page with one game, as readers get it. In a frame, its keys do not reach the editor. It changes nothing. */
function send_preview(): void {
	if ( ! current_user_can( 'edit_posts' ) ) {
		wp_die( esc_html__( 'You are not allowed to edit this puzzle.', 'jordle' ), 403 );
	}
	$id   = wp_unslash( $_GET['id'] ?? '' );
	$html = render_game( $id, sanitize_key( $_GET['game'] ?? '' ), 'class="jordle-preview"', ' storage="none" fill' );
	enqueue_page_style();
	$ours = fn( $queue ) => preg_grep( '/^jordle-/', $queue );
	echo '<!doctype html><meta charset="utf-8"><title>Jordle</title>';
	wp_styles()->do_items( $ours( wp_styles()->queue ) );
	echo '<body class="jordle-preview-page">', $html; // phpcs:ignore WordPress.Security.EscapeOutput -- render_game escapes.
	wp_scripts()->do_items( $ours( wp_scripts()->queue ) );
	exit;
}
