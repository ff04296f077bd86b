<?php

namespace MediaWiki\Extension\Tickscope;

use SpecialPage;

/** Special:CheckExamples. The server runs no scene: resources/check/ does it all. */
class SpecialCheck extends SpecialPage {
	public function __construct() {
		parent::__construct( 'TickscopeCheck' );
	}

	/** @param string|null $subPage */
	public function execute( $subPage ): void {
		$this->setHeaders();
		$this->outputHeader();
		$out = $this->getOutput();
		$out->addModules( 'ext.tickscope.check' );
		$notice = $this->msg( 'tickscope-check-noscript' )->escaped();
		$out->addHTML( "<div id=\"tickscope-check\"><noscript><p>$notice</p></noscript></div>" );
	}

	protected function getGroupName(): string {
		return 'maintenance';
	}
}
