<?php
/**
 * A game on a page. The page holds no word and no date, so a cache may keep it for as long as it likes.
 *
 * @package Jordle
 */

namespace Jordle;

defined( 'ABSPATH' ) || exit;

add_shortcode( 'jordle', __NAMESPACE__ . '\render_shortcode' );
add_action( 'wp_enqueue_scripts', __NAMESPACE__ . '\reserve_space_early' );
add_filter( 'script_loader_tag', __NAMESPACE__ . '\load_as_module', 10, 2 );

function shortcode_of( int $id ): string {
	return "[jordle id=\"$id\"]";
}

function render_shortcode( $given ): string {
	$defaults   = array(
		'id'   => '',
		'game' => '',
	);
	$attributes = shortcode_atts( $defaults, $given, 'jordle' );
	return render_game( $attributes['id'], $attributes['game'], 'class="jordle"' );
}

function enqueue_page_style(): void {
	wp_enqueue_style( 'jordle-page', file_url( 'assets/page.css' ), array(), null );
}

/** A classic theme has sent its head by the time that a game is rendered. */
function reserve_space_early(): void {
	$content = is_singular() ? get_queried_object()->post_content ?? '' : '';
	if ( has_block( 'jordle/game', $content ) || has_shortcode( $content, 'jordle' ) ) {
		enqueue_page_style();
	}
}

/** WordPress before 6.5 knows no script modules. */
function load_as_module( $html, $handle ) {
	if ( 0 !== strpos( $handle, 'jordle-module-' ) ) {
		return $html;
	}
	return wp_get_script_tag(
		array(
			'type' => 'module',
			'id'   => "$handle-js",
			'src'  => wp_scripts()->registered[ $handle ]->src,
		)
	);
}

/** Readers see nothing in a game's place. Those who write posts are told why. */
function render_fault( string $message ): string {
	return current_user_can( 'edit_posts' ) ? '<p class="jordle-fault">' . esc_html( $message ) . '</p>' : '';
}

/**
 * The element of a puzzle's game.
 *
 * @param mixed  $id      The puzzle's.
 * @param mixed  $game    A game's name; empty for the puzzle's own.
 * @param string $wrapper The attributes of the box round it, escaped.
 * @param string $extra   More attributes for the element, escaped.
 */
function render_game( $id, $game, string $wrapper, string $extra = '' ): string {
	$puzzle = find_puzzle( $id );
	$kept   = kept_if_readable( $puzzle );
	if ( ! $kept ) {
		return render_fault( __( 'This puzzle does not exist, or is not published.', 'jordle' ) );
	}
	if ( $game && ! is_game( $game ) ) {
		/* translators: %s: the names of the games. */
		return render_fault( sprintf( __( 'The game must be one of: %s', 'jordle' ), implode( ', ', array_keys( TAGS ) ) ) );
	}
	if ( is_feed() ) {
		return sprintf( '<p><a href="%s">%s</a></p>', esc_url( get_permalink() ), esc_html__( 'Play on the site', 'jordle' ) );
	}
	$tag = TAGS[ $game ? $game : $kept->game ];
	enqueue_page_style();
	wp_enqueue_script( "jordle-module-$tag", file_url( "dist/$tag.js" ), array(), null, true );
	if ( isset( $kept->schedule ) ) {
		wp_enqueue_script( 'jordle-page', file_url( 'assets/page.js' ), array(), null, true );
		$extra .= sprintf( ' data-no-puzzle="%s"', esc_attr__( 'There is no puzzle today.', 'jordle' ) );
	}
	// Unless the puzzle has a share address, a shared result leads to the page that it was played on.
	if ( 'jordle-game' === $tag && ! isset( $kept->code->{'shareLink'} ) && ( in_the_loop() || is_singular() ) ) {
		$extra .= sprintf( ' share-url="%s"', esc_url( get_permalink() ) );
	}
	$note = is_published( $puzzle ) ? '' : render_fault( __( 'Readers cannot see this puzzle until it is published.', 'jordle' ) );
	return sprintf( '<div %1$s>%2$s<%3$s src="%4$s"%5$s></%3$s></div>', $wrapper, $note, $tag, esc_url( code_url( $puzzle ) ), $extra );
}
