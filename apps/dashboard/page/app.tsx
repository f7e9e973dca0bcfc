import { type ReactNode, useRef } from 'react';
import { Route, Switch, useLocation } from 'wouter';
import { useRepository } from './api.ts';
import { useArrival } from './frame/arrival.ts';
import { Header } from './frame/header.tsx';
import { SafetyNet } from './frame/safety-net.tsx';
import { OverviewView } from './overview/overview.tsx';
import { deferred } from './parts/deferred.tsx';
import { Empty } from './parts/states.tsx';

const MapView = deferred('map', () => import('./map/map.tsx'));
const SymbolView = deferred('symbol', () => import('./symbol/symbol.tsx'));
const ChangeView = deferred('change', () => import('./change/change.tsx'));
const HistoryView = deferred('history', () => import('./history/history.tsx'));

export function App(): ReactNode {
  const state = useRepository();
  const [path] = useLocation();
  const view = useRef<HTMLElement>(null);
  useArrival(view);
  return (
    <>
      <a className="skip" href="#view">
        Skip to the view
      </a>
      <Header state={state} />
      <main id="view" tabIndex={-1} ref={view}>
        <SafetyNet key={path}>
          <Switch>
            <Route path="/">
              <OverviewView state={state} />
            </Route>
            <Route path="/map" component={MapView} />
            <Route path="/symbol" component={SymbolView} />
            <Route path="/change" component={ChangeView} />
            <Route path="/history" component={HistoryView} />
            <Empty title="There is no such view">Choose one from the top of the page.</Empty>
          </Switch>
        </SafetyNet>
      </main>
    </>
  );
}
